<!-- @component Several people's names. Each may take a line of its own, so a long one hides no other. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';

  let { names }: { names: string[] } = $props();

  const and = $derived(t.common.both(['', '']));
</script>

{#each names as name, place (place)}{place ? and : ''}<bdi class="clipped">{name}</bdi>{/each}

<style>
  bdi {
    display: inline-block;
    max-width: calc(100% - 1.2em);
    vertical-align: bottom;
  }

  bdi:last-child {
    max-width: 100%;
  }
</style>
