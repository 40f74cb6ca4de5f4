import type { Visitor } from './visitor';

export interface Conversation {
  /** Their addresses, the asker's first. */
  between: [string, string];
  /** In turns. With only one, the request is still waiting. */
  lines: string[];
}

const cardIdOf = async (member: Visitor): Promise<[string, string]> => [
  'ID!',
  (await member.ask<{ id: string }>('{ ownCard { id } }')).id,
];

export async function makeCard(
  member: Visitor,
  card: object,
  admin: Visitor | null,
): Promise<void> {
  await member.change('cardSave', {
    input: ['CardInput!', { ...card, agreedToIntroductions: true }],
  });
  await admin?.change('cardDecide', {
    id: await cardIdOf(member),
    decision: ['CardDecision!', 'ADMIT'],
  });
}

export async function talk(
  members: Map<string, Visitor>,
  { between, lines }: Conversation,
): Promise<void> {
  const [asker, asked] = between.map((email) => members.get(email)) as [Visitor, Visitor];
  const [note, ...replies] = lines;
  const { conversationId } = await asker.change<{ conversationId: string }>(
    'conversationRequest',
    { cardId: await cardIdOf(asked), note: ['String!', note] },
    'conversationId',
  );
  const id: [string, string] = ['ID!', conversationId];
  if (replies.length > 0)
    await asked.change('conversationAnswer', { id, accepts: ['Boolean!', true] });
  for (const [turn, body] of replies.entries())
    await (turn % 2 ? asker : asked).change('conversationMessageSend', {
      id,
      body: ['String!', body],
    });
}
