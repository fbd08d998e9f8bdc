import { rulesFor } from '../../rules/house';
import type { RulesName } from '../../rules/rulesets';

const isRulesName = (value: object): value is RulesName =>
  'id' in value && 'house' in value && 'key' in value;

/** Rules arrive in a message as their name alone. This puts the rules back, wherever they were. */
export function withRulesRestored<Message>(message: Message): Message {
  const seen = new Set<object>();
  function restore(value: unknown): unknown {
    if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return value;
    if (isRulesName(value)) return rulesFor({ rules: value.id, house: value.house });
    if (seen.has(value)) return value;
    seen.add(value);
    const fields = value as Record<string, unknown>;
    for (const name of Object.keys(fields)) fields[name] = restore(fields[name]);
    return value;
  }
  return restore(message) as Message;
}
