<!-- @component The banker's crown, or a friend's mark. -->
<script lang="ts">
  import Icon from '../../shared/ui/Icon.svelte';
  import type { Role } from '../rules/sides';

  let { role }: { role: Role | null } = $props();
</script>

{#if role === 'banker' || role === 'friend'}
  <span><Icon name={role === 'banker' ? 'crown' : 'people'} filled={role === 'banker'} /></span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
    padding: 0.15em;
    border-radius: 50%;
    color: var(--on-accent);
    background: var(--accent);
    font-size: max(var(--font-12), 0.75em);
  }
</style>
