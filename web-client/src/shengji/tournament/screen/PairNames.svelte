<!-- @component A pair's names on one line. They share its width evenly, and a short one leaves the rest to the other. -->
<script lang="ts">
  import { t } from '../../../i18n/language.svelte';

  let { names }: { names: string[] } = $props();
</script>

<span class="names">
  {#each names as name, place (place)}
    {#if place}<span>{t.common.both(['', ''])}</span>{/if}<bdi class="clipped">{name}</bdi>
  {/each}
</span>

<style>
  .names {
    display: flex;
    flex: 1;
    min-width: 0;
    white-space: pre;
  }

  bdi {
    flex: 1;
    max-width: max-content;
  }
</style>
