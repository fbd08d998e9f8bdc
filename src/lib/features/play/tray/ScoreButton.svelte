<script lang="ts">
  import { t } from '$lib/i18n';
  import { cellName } from '$lib/i18n/game-words';
  import { sameCell, type Card, type Cell } from '$lib/rules/card/card';
  import { worthOf, type Offer } from '$lib/rules/card/offers';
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
  const crossesOut = $derived(!!offer && worthOf(offer) === 0);
  const name = $derived(offer && cellName(card.rules, offer));
  const detail = $derived.by(() => {
    const cell = crossesOut ? t.tray.crossedOut() : name;
    if (!outOfTurn) return cell ?? (offers[0] && t.tray.pickABox());
    return cell ? t.scorepad.cellOf({ name: outOfTurn, cell }) : t.card.of({ name: outOfTurn });
  });
  // There is no room for the box's name as well, but only the eye can see which is picked.
  const label = $derived(crossesOut ? [text, detail, name].join(' ') : undefined);
</script>

<TrayButton
  {text}
  {detail}
  {label}
  shortcut="S"
  primary={!!offer}
  disabled={!offer}
  onclick={onscore}
/>
