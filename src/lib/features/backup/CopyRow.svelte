<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { formatDate, formatFacts, formatList } from '$lib/i18n/formats';
  import { rulesetName } from '$lib/i18n/game-words';
  import { finalTotal, type Summary } from '$lib/state/games';

  const { copy, number, onkeep }: { copy: Summary; number: number; onkeep: () => void } = $props();

  const heading = $props.id();
  const totals = $derived(
    copy.seats.map((seat) =>
      t.copies[seat.housePoints ? 'markedTotal' : 'total']({ ...seat, total: finalTotal(seat) }),
    ),
  );
  const facts = $derived(
    formatFacts([
      rulesetName(copy.rules),
      copy.finishedAt === null && t.copies.round({ round: copy.round, rounds: copy.lastRound }),
      copy.seats.some(({ housePoints }) => housePoints) && t.housePoints.mark(),
      t.copies.changed({ date: formatDate(copy.updatedAt) }),
    ]),
  );
</script>

<div class="panel stack" role="group" aria-labelledby={heading}>
  <div>
    <h3 id={heading}>{t.copies.name({ number })}</h3>
    <p>{formatList(totals, 'commas')}</p>
    <p class="note">{facts}</p>
  </div>
  <div class="row">
    <a class="button" href={address.game(copy.id)}>{t.copies.open()}</a>
    <button class="button" onclick={onkeep}>{t.copies.keep()}</button>
  </div>
</div>
