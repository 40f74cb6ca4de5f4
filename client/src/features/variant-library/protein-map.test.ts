import { crowdedIn, sitesOf } from './protein-map';

it('shrinks only the pins that would run into a full-sized one of their class', () => {
  const at = (position, pathogenicity) => ({ position, pathogenicity, count: 1 });
  const tallies = [
    ...[100, 104, 109, 110, 119, 140].map((position) => at(position, 'PATHOGENIC')),
    ...[104, 105].map((position) => at(position, 'BENIGN')),
  ];

  expect([...crowdedIn(sitesOf({ tallies, regions: [] }))]).toEqual([
    at(104, 'PATHOGENIC'),
    at(105, 'BENIGN'),
    at(109, 'PATHOGENIC'),
    at(119, 'PATHOGENIC'),
  ]);
});
