import type { ReactNode } from 'react';
import { CountryChoice, useChosenCountry } from '../../../lib/content/country';
import { useFormat } from '../../../lib/format';
import { langOf } from '../../../lib/language-names';
import { useCountryName } from '../../../lib/useCountryName';
import { Contents } from '../../../ui/Contents';
import { SmallPrint } from '../../../ui/layout';
import { partsOf } from '../../../ui/markdown-parts';
import { Notice } from '../../../ui/Notice';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { AnswerText } from '../answers/AnswerText';
import { PageText } from '../pages/PageText';
import type { ChapterQuery } from './Living.reading.generated';

export function ChapterText({
  chapter,
}: {
  chapter: NonNullable<ChapterQuery['chapter']>;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const countryName = useCountryName();
  const chosen = useChosenCountry();
  const { body, answers, countries, checkedOn, language } = chapter;
  const parts = [
    ...partsOf(body ?? '', langOf(language)),
    ...answers.map((one) => ({ id: one.slug, title: one.question, lang: langOf(one.language) })),
  ];
  return (
    <>
      <SmallPrint data-testid="checked-on">
        {t('living.checkedOn', { date: format.calendarDate(checkedOn) })}
      </SmallPrint>
      <CountryChoice countries={countries} />
      {chosen && countries.length > 0 && !countries.includes(chosen) && (
        <Notice data-testid="no-rules">
          {t('living.noRules', { country: countryName(chosen) })}
        </Notice>
      )}
      <Contents parts={parts} />
      {body && <PageText page={{ ...chapter, body }} />}
      {answers.map((answer) => (
        <PageSection
          key={answer.slug}
          id={answer.slug}
          title={answer.question}
          lang={langOf(answer.language)}
          testId="answer"
        >
          <AnswerText answer={answer} headings="h3" />
        </PageSection>
      ))}
    </>
  );
}
