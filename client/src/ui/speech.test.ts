import { passagesOf } from './speech';

test('lists within lists, facts and tables are read, each once and in order', () => {
  const main = document.createElement('main');
  main.innerHTML = `<ul><li>Do not bring<ul><li>torches</li></ul></li><li><p>A hat</p></li></ul>
    <dl><dt>When</dt><dd>Noon<button>Add</button></dd></dl>
    <table><tr><th>Day</th><td>Monday</td></tr></table><nav><p>Menu</p></nav>`;

  expect(passagesOf(main).map(({ text }) => text)).toEqual([
    ...['Do not bring', 'torches', 'A hat'],
    ...['When', 'Noon', 'Day', 'Monday'],
  ]);
});
