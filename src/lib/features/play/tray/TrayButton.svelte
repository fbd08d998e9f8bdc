<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    text: string;
    detail?: string;
    icon?: string;
    /** What a screen reader says, where the text is not enough. */
    label?: string;
    shortcut?: string;
    primary?: boolean;
    /** The focus comes here when the control that had it goes away. */
    anchor?: boolean;
    /** The button keeps the focus while it ignores taps. */
    disabled?: boolean;
    /** Whether what it opens is open. */
    expanded?: boolean;
    /** It is kept, out of sight, until it is wanted again. */
    hidden?: boolean;
    onclick: () => void;
  }

  const {
    text,
    detail,
    icon,
    label,
    shortcut,
    primary,
    anchor,
    disabled,
    expanded,
    hidden,
    onclick,
  }: Props = $props();
</script>

<button
  class={['button', { primary, small: icon, plain: !icon && !detail }]}
  aria-label={label}
  aria-keyshortcuts={shortcut}
  aria-disabled={disabled || undefined}
  aria-expanded={expanded}
  data-anchor={anchor || undefined}
  {hidden}
  onclick={() => disabled || hidden || onclick()}
>
  {#if icon}<Icon path={icon} />{/if}
  <span class="clipped" style:--letters={text.length}>{text}</span>
  {#if !icon}<small class="clipped">{detail}</small>{/if}
</button>

<style>
  button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    height: var(--button);
    min-height: 0;
    contain: size layout;
    container-type: size;
    /* It dims at nearly every tap, which then needs no layout or paint. */
    will-change: opacity;
    padding: 0 4px;
    /* The tray cannot grow, or large text would leave no room for the card. */
    font-size: min(1.125rem, 24px);
  }

  [hidden] {
    display: none;
  }

  /* Both lines keep their room whatever they say, so that new words shift nothing. */
  span,
  small {
    width: 100%;
    text-align: center;
  }

  small {
    height: 1lh;
  }

  .plain span {
    translate: 0 min(0.45rem, 8px);
  }

  /* Long words are made smaller before they are cut short. */
  span {
    font-size: clamp(min(13px, 0.8em), 160cqw / var(--letters), 1em);
  }

  /* Arabic's dots hang below the line. */
  button .clipped {
    overflow: clip visible;
  }

  .small {
    padding: 0;
  }

  small,
  .small {
    font-size: min(0.75rem, 13px);
    font-weight: 600;
  }
</style>
