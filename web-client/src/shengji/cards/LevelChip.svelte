<!-- @component A level, in its team's colour if it has one. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';

  let { team, level }: { team?: number; level: string } = $props();
</script>

<strong class={{ even: team === 0, odd: team === 1 }}><span class="spoken-only">{t.table.level}</span> {level}</strong>

<style>
  strong {
    position: relative;
    display: inline-block;
    flex: none;
    width: 1.73em;
    border-radius: 50%;
    color: #fff;
    background: #48554f;
    font-size: var(--font-15);
    line-height: 1.73;
    text-align: center;
  }

  .even {
    background: var(--team-even);
  }

  .odd {
    background: var(--team-odd);
  }
</style>
