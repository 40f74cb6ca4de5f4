import { HeartHandshake, Megaphone, Microscope, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { IconCard } from '../../ui/IconCard';
import { Card, Columns, Trio } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { useText } from '../../ui/useText';
import type { ShownPersonFragment as Person } from './Home.reading.generated';
import { PersonCard } from './PersonCard';
import { Point } from './Point';
import { Section, SectionHeading } from './Section';

const ROLES = [
  ['families', HeartHandshake],
  ['science', Microscope],
  ['outreach', Megaphone],
] as const;

function People({ people }: { people: Person[] }): ReactNode {
  return (
    <Columns min={17} fill>
      {people.map((person, index) => (
        <PersonCard key={index} person={person} />
      ))}
    </Columns>
  );
}

/** Until an admin names people, it describes the roles. */
export function Team({ people }: { people: Person[] }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const team = people.filter(({ group }) => group === 'TEAM');
  const board = people.filter(({ group }) => group === 'BOARD');
  const named = { title: t('team.title'), body: t('team.lead'), language: null };
  const boardHeading = { icon: Stethoscope, title: t('home.team.board.title') };

  return (
    <Section name="team">
      <SectionHeading name="team" words={team.length > 0 ? named : undefined} />
      {team.length > 0 ? (
        <>
          <People people={team} />
          <div>
            <LinkButton to={paths.contact}>{t('contact.title')}</LinkButton>
          </div>
        </>
      ) : (
        <Trio>
          {ROLES.map(([role, icon]) => (
            <IconCard
              key={role}
              icon={icon}
              title={t(`home.team.${role}.title`)}
              body={t(`home.team.${role}.body`)}
            />
          ))}
        </Trio>
      )}
      {board.length > 0 ? (
        <>
          <Point {...boardHeading} body={t('team.board')} />
          <People people={board} />
        </>
      ) : (
        <Card sx={{ mt: '-18px' }}>
          <Point {...boardHeading} body={t('home.team.board.body')} />
        </Card>
      )}
    </Section>
  );
}
