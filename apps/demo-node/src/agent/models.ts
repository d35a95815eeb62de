// These stand in for real models, so that the server runs with no key.

export const HELP = 'Say "refund 7", "complain 7" or "look up 7".';

const SCRIPTS: Record<string, string> = {
  refund: `order = get_order(number)
refund(number, order['shipping'])
reason = ask_user('Why is the order coming back?')
refund(number, order['goods'])
f'Refunded order {number}: {reason}'`,
  complain: 'settle_complaint(number)',
  'look up': 'sum(get_order(number).values())',
};

/** The Python that the chat's model writes for a message, if it writes any. */
export function chatModel(message: string): string | undefined {
  const [, wish, number] = /(refund|complain|look up)\D*(\d{1,9})/.exec(message.toLowerCase()) ?? [];
  return wish && `number = ${Number(number)}\n${SCRIPTS[wish]}`;
}

export function clerkModel(order: number, turns: readonly { text: string }[]): { code: string } | { value: string } {
  const code = [`order = get_order(${order})`, `refund(${order}, order['goods'])\n'Refunded the goods.'`][turns.length];
  return code ? { code } : { value: turns.at(-1)!.text };
}
