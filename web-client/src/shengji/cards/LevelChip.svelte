<!-- @component A team's level, in its colour. -->
<script lang="ts">
  import { t } from '../../i18n/language.svelte';

  let { team, level }: { team: number; level: string } = $props();
</script>

<strong class={{ odd: team === 1 }}><span class="spoken-only">{t.table.level}</span> {level}</strong>

<style>
  strong {
    position: relative;
    display: inline-block;
    flex: none;
    width: 26px;
    border-radius: 50%;
    color: #fff;
    background: var(--team-even);
    font-size: 15px;
    line-height: 26px;
    text-align: center;
  }

  .odd {
    background: var(--team-odd);
  }
</style>
