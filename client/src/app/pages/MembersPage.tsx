import {
  CircleHelp,
  Compass,
  HandHeart,
  HeartHandshake,
  Library,
  MapPin,
  Microscope,
  Newspaper,
  NotebookPen,
  Sun,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Reminders } from '../../features/account/Reminders';
import { Articles } from '../../features/content/articles/Articles';
import { AssistantButton, AssistantSection } from '../../features/assistant/chat/AssistantSection';
import { Centers } from '../../features/content/centers/Centers';
import { MemberQuestions } from '../../features/members/MemberQuestions';
import { Novelties } from '../../features/members/Novelties';
import { WaysToHelp } from '../../features/members/WaysToHelp';
import { NewestResources } from '../../features/resources/NewestResources';
import { LookupInvitation } from '../../features/variant-library/LookupInvitation';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { Shortcut, Shortcuts } from '../../ui/Shortcut';
import { useText } from '../../ui/useText';

const SECTIONS = [
  ['research', Microscope],
  ['library', Library],
  ['centers', MapPin],
  ['help', HandHeart],
  ['questions', CircleHelp],
] as const;

export default function MembersPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page title={t('members.title')} lead={t('members.lead')} actions={<AssistantButton />}>
      <Novelties />
      <Reminders />
      <Shortcuts label={t('members.title')} min={18}>
        <Shortcut to={paths.diary} icon={NotebookPen} testId="to-diary">
          {t('diary.title')}
        </Shortcut>
        <Shortcut to={paths.introductions} icon={HeartHandshake} testId="to-introductions">
          {t('meeting.title')}
        </Shortcut>
        {SECTIONS.map(([id, icon]) => (
          <Shortcut key={id} to={`#${id}`} icon={icon} testId={`jump-${id}`}>
            {t(`members.jump.${id}`)}
          </Shortcut>
        ))}
        <Shortcut to={paths.guide} icon={Compass}>
          {t('guide.title')}
        </Shortcut>
        <Shortcut to={paths.living} icon={Sun}>
          {t('living.title')}
        </Shortcut>
        <Shortcut to={paths.news} icon={Newspaper}>
          {t('news.title')}
        </Shortcut>
      </Shortcuts>
      <Articles />
      <NewestResources />
      <LookupInvitation level="h2" />
      <Centers />
      <WaysToHelp />
      <MemberQuestions />
      <AssistantSection />
    </Page>
  );
}
