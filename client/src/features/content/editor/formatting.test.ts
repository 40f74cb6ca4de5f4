import { block, embolden, markLines } from './formatting';

/** The selection is written between ‹ and ›. */
function press(edit, marked) {
  const { text, from, to } = edit({
    text: marked.replace(/[‹›]/g, ''),
    from: marked.indexOf('‹'),
    to: marked.indexOf('›') - 1,
  });
  return `${text.slice(0, from)}‹${text.slice(from, to)}›${text.slice(to)}`;
}
const bold = (selection) => embolden(selection, 'words');
const steps = (selection) => markLines(selection, (line) => `${line + 1}. `, 'words');

test.each([
  [bold, 'a ‹big ›day', 'a **‹big›** day'],
  [bold, 'a **‹big›** day', 'a ‹big› day'],
  [bold, 'a ‹›', 'a **‹words›**'],
  [bold, '‹One.\n\nTwo.›', '‹**One.**\n\n**Two.**›'],
  [bold, '‹- a **big** day\n- two›', '‹- **a big day**\n- **two**›'],
  [bold, '‹- **one**\n- **two**›', '‹- one\n- two›'],
  [bold, '‹- one\n  - inner›', '‹- **one**\n  - **inner**›'],
  [bold, '‹Days\n\n| a |\n| --- |›', '‹**Days**\n\n| a |\n| --- |›'],
  [bold, '‹## Title›', '‹## **Title**›'],
  [steps, 'First\no‹ne\n- tw›o\nLast', 'First\n\n‹1. one\n2. two›\n\nLast'],
  [steps, '‹1. one\n2. two›', '‹one\ntwo›'],
  [steps, 'First\n‹›', 'First\n\n1. ‹words›'],
  [(selection) => block(selection, '![a](b)'), 'one ‹›two', 'one\n\n![a](b)‹›\n\ntwo'],
])('a button marks the text (%#)', (edit, before, after) => {
  expect(press(edit, before)).toBe(after);
});
