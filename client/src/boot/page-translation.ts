// A browser's translator swaps each text for <font> elements. React still holds the old text, so
// what it writes there is never seen, and removing it throws. So before React's change counts, the
// translator's are undone in that element, which it then translates afresh.

/** The page's first script is built apart from the rest, which can reach it only by an event. */
const HYDRATING = 'hydrating';

const changesIn = new WeakMap<Node, MutationRecord[]>();
/** The element that the translator took each node out of. */
const takenFrom = new WeakMap<Node, Node>();
/** Needed only until hydration, and then let go of. */
let translated: Set<Node> | null = new Set();
let observer: MutationObserver;

function undo(parent: Node): void {
  for (const { addedNodes, removedNodes, previousSibling } of changesIn.get(parent)?.reverse() ??
    []) {
    for (const node of addedNodes) if (node.parentNode === parent) (node as ChildNode).remove();
    const after =
      previousSibling?.parentNode === parent ? previousSibling.nextSibling : parent.firstChild;
    for (const node of removedNodes) if (node !== after) parent.insertBefore(node, after);
  }
  changesIn.delete(parent);
}

/** Our own changes are not the translator's. */
function undoUnseen(parents: Iterable<Node>): void {
  for (const parent of parents) undo(parent);
  observer.takeRecords();
}

/** Returns the elements in which React has rewritten a text that is no longer on the page. */
function note(records: MutationRecord[]): Node[] {
  const addsFont = ({ addedNodes }: MutationRecord): boolean =>
    [...addedNodes].some(({ nodeName }) => nodeName === 'FONT');
  const parents = new Set(records.filter(addsFont).map(({ target }) => target));
  for (const record of records.filter(({ target }) => parents.has(target))) {
    const { target, removedNodes } = record;
    changesIn.set(target, [...(changesIn.get(target) ?? []), record]);
    translated?.add(target);
    for (const node of removedNodes) {
      takenFrom.set(node, target);
      observer.observe(node, { characterData: true });
    }
  }
  return records.flatMap(
    ({ type, target }) =>
      (type === 'characterData' && !target.isConnected && takenFrom.get(target)) || [],
  );
}

export function surviveTranslation(): void {
  observer = new MutationObserver((records) => undoUnseen(note(records)));
  observer.observe(document.body, { childList: true, subtree: true });
  addEventListener(HYDRATING, (event) => {
    if (translated?.size) event.preventDefault();
    undoUnseen([...(translated ?? [])].reverse());
    translated = null;
  });

  function reclaim(parent: Node, child: Node | null): void {
    if (child && child.parentNode !== parent) undoUnseen([...note(observer.takeRecords()), parent]);
  }
  /* eslint-disable @typescript-eslint/unbound-method -- Each is called on its own node. */
  const { insertBefore, removeChild } = Node.prototype;
  /* eslint-enable */
  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    reclaim(this, child);
    return removeChild.call(this, child) as Child;
  };
  Node.prototype.insertBefore = function <Added extends Node>(
    node: Added,
    child: Node | null,
  ): Added {
    reclaim(this, child);
    return insertBefore.call(this, node, child) as Added;
  };
}

/** Hydration must find the page as the server sent it. Returns whether there was anything to undo. */
export const undoTranslation = (): boolean =>
  !dispatchEvent(new Event(HYDRATING, { cancelable: true }));
