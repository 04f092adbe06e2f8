<!-- @component Opens the review, and shows its progress while its dialog is closed. -->
<script lang="ts">
  import Icon from '../../../shared/ui/Icon.svelte';
  import { words } from '../messages';
  import type { Coach } from './coach.svelte';

  let { coach, onclick }: { coach: Coach; onclick: () => void } = $props();

  const badge = $derived.by(() => {
    if (coach.failure) return '!';
    if (!coach.review) return coach.asked ? '…' : '';
    const { remarks, weighed, decisions } = coach.review;
    return remarks ? String(coach.remarks.length || '') : `${Math.round((100 * weighed) / (decisions || 1))}%`;
  });
</script>

<button class="button" {onclick}>
  <Icon name={coach.review?.remarks && coach.remarks.length === 0 ? 'check' : 'bulb'} />{words().coach.title}
  {#if badge}<span>{badge}</span>{/if}
</button>

<style>
  button {
    position: relative;
    gap: var(--space-1);
    min-height: 40px;
    padding: 0 var(--space-3);
    font-size: var(--font-15);
  }

  span {
    position: absolute;
    top: -5px;
    right: -4px;
    min-width: 18px;
    padding: 0 5px;
    border-radius: 9px;
    color: var(--on-accent);
    background: var(--accent);
    font-size: var(--font-12);
    line-height: 18px;
  }
</style>
