<!-- @component A group on the hub. -->
<script lang="ts">
  import type { Group } from '../../protocol';
  import { isTextLarge } from '../../shared/preferences.svelte';
  import { router } from '../../shared/router.svelte';
  import { groupPath } from '../../shared/routes';
  import Icon from '../../shared/ui/Icon.svelte';
  import Flock from './Flock.svelte';
  import { groupWords } from './messages';

  let { group }: { group: Group } = $props();

  const members = $derived(group.members ?? []);
</script>

<section class="paper">
  <a class="row" href={groupPath(group.id)} onclick={router.link}>
    <span class="row wrapping grow">
      <bdi class="two-lines grow">{group.name}</bdi>
      <span class="soft">{groupWords().wonToday(members.filter(({ wins }) => wins).length, group.size)}</span>
    </span>
    <Icon name="next" />
  </a>
  <Flock {members} named={isTextLarge() ? 6 : 8} />
</section>

<style>
  section {
    position: relative;
    overflow: hidden;
    box-shadow: 0 4px 14px rgba(0, 0, 0, 0.28);
  }

  a {
    min-height: var(--tap);
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-4);
    border-radius: var(--radius-large);
    outline-offset: -4px;
    text-decoration: none;
  }

  /* The meadow is part of the link. */
  a::after {
    position: absolute;
    inset: 0;
    z-index: 1;
    content: '';
  }

  .wrapping {
    row-gap: 0;
  }

  bdi {
    font-weight: 700;
  }
</style>
