import { screen } from '@testing-library/react';
import { renderApp, viewerAs } from '../../testing/render-app';

const visit = (date, correction) => ({
  ...{ __typename: 'DiaryVisit', id: date, version: 1, date, correction, notation: 'DECIMAL' },
  ...{ rightEye: { text: '0.1', logMar: 1, category: null }, leftEye: null, tests: [] },
  ...{ clinic: null, prescription: null, notes: null, fromMemory: false, nystagmus: null },
  ...{ reducedAcuity: null, poorColorVision: null, photophobia: null, nightBlindness: null },
});

test('a reading that says nothing of glasses is joined only to its like', async () => {
  const visits = [visit('2020', 'WITH_GLASSES'), visit('2021', null), visit('2022', null)];
  const diary = {
    ...{ __typename: 'Diary', id: '1', relation: 'CHILD', name: 'Bia', birthYear: 2015 },
    ...{ variants: [], visits, nextVisit: null },
  };
  const { user } = await renderApp('/en/family/diary', {
    viewer: viewerAs('USER'),
    answers: { Diaries: { diaries: [diary] } },
  });
  const chart = await screen.findByTestId('acuity-chart');
  const drawn = (shape) => chart.querySelectorAll(`[data-testid=series-rightEye] ${shape}`).length;
  expect([drawn('circle'), drawn('line')]).toEqual([1, 0]);

  await user.selectOptions(screen.getByLabelText('Measured'), 'Not noted');

  expect([drawn('circle'), drawn('line')]).toEqual([2, 1]);
});
