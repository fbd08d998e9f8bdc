<script lang="ts">
  import { t } from '$lib/i18n';
  import { cellName } from '$lib/i18n/game-words';
  import { sameCell, type Card, type Cell } from '$lib/rules/card/card';
  import type { Offer } from '$lib/rules/card/offers';
  import TrayButton from './TrayButton.svelte';

  interface Props {
    card: Card;
    offers: readonly Offer[];
    picked: Cell | null;
    /** Whose card it is, when it is not their turn. */
    outOfTurn?: string;
    onscore: () => void;
  }

  const { card, offers, picked, outOfTurn, onscore }: Props = $props();
  const offer = $derived(offers.find((one) => sameCell(picked, one)));
  const text = $derived.by(() => {
    if (!offer) return t.tray.score();
    const values = { points: offer.points * offer.column, extra: offer.extra };
    return offer.extra ? t.tray.scoreWithExtra(values) : t.tray.scorePoints(values);
  });
  const detail = $derived.by(() => {
    const cell = offer && cellName(card.rules, offer);
    if (!outOfTurn) return cell ?? (offers[0] && t.tray.pickABox());
    return cell ? t.scorepad.cellOf({ name: outOfTurn, cell }) : t.card.of({ name: outOfTurn });
  });
</script>

<TrayButton {text} {detail} shortcut="S" primary={!!offer} disabled={!offer} onclick={onscore} />
