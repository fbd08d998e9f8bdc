import type { Game } from '$lib/rules/game/game';
import { formsIn } from '$lib/state/forms';
import type { Question } from '$lib/strategy/advice';
import type { Lying } from '$lib/strategy/winning/entry-chances';
import { questionIn } from '$lib/strategy/winning/situation';

/** What the strategy is asked about a seat of the stored game `id`, with everybody's strength. */
export const questionFor = async (
  id: string,
  game: Game,
  seat: number,
  lying: Lying,
): Promise<Question> => questionIn(game, seat, lying, await formsIn(id, game));
