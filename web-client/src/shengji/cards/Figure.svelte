<!-- @component The bust on a court card or a joker, drawn in the card's own coordinates. -->
<script lang="ts">
  let { who }: { who: 'J' | 'Q' | 'K' | 'joker' } = $props();
</script>

<g transform="translate(67 0)">
  {#if who === 'Q'}<path class="hair" d="M-14 58c-6 12 0 18-8 30 10 6 34 6 44 0-8-12-2-18-8-30z" />{/if}
  {#if who === 'J' || who === 'K'}<path class="hair" d="M-14 57c-4 9-4 16-2 22h32c2-6 2-13-2-22z" />{/if}
  <path fill="currentColor" d="M-25 127v-22c0-12 9-19 25-21 16 2 25 9 25 21v22a4 4 0 0 1-4 4h-42a4 4 0 0 1-4-4z" />
  {#if who === 'joker'}
    <path class="gold" d="M-21 91-9 83H9l12 8-9 2 1 11-9-6-4 11-4-11-9 6 1-11z" />
  {:else}
    <path class="gold" d="M-19 90-9 84H9l10 6C12 101-12 101-19 90z" />
  {/if}
  <path class="skin" d="M-12 57h24v15a12 14 0 0 1-24 0z" />
  <path class="features" d="M-5 67v1.5M5 67v1.5{who === 'joker' ? 'M-6 75q6 7 12 0' : 'M-3 77q3 2 6 0'}" />
  {#if who === 'K'}
    <path
      class="hair"
      d="M-12 72c3 4 7 1 12 1s9 3 12-1c1 12-5 19-12 23-7-4-13-11-12-23zM-4 78q4 4 8 0z"
      fill-rule="evenodd"
    />
    <path class="gold" d="m-14 60-5-27 11 11 8-17 8 17 11-11-5 27z" />
    <circle cy="51" r="3.5" fill="currentColor" />
  {:else if who === 'Q'}
    <path class="gold" d="m-14 61-3-18 10 7 7-12 7 12 10-7-3 18q-14-5-28 0z" />
    {#each [-17, 0, 17] as x (x)}<circle cx={x} cy={x ? 40 : 35} r="2.8" fill="currentColor" />{/each}
  {:else if who === 'J'}
    <path class="gold" d="M3 50C3 36 12 29 24 29c-1 11-7 19-21 21z" />
    <path fill="currentColor" d="M-14 60C-26 48-8 42 4 44s18 8 10 16z" />
    <path class="gold" d="M-14 57h28v4h-28z" />
  {:else}
    <path class="gold" d="M-8 58C-10 44-6 32 3 25c0 11 7 18 5 33z" />
    <path fill="currentColor" d="M-13 60c0-8-4-12-10-9 3-15 20-13 23 7 3-20 20-22 23-7-6-3-10 1-10 9z" />
    <circle cx="3" cy="23" r="3.2" fill="currentColor" />
    {#each [-23, 23] as x (x)}<circle class="gold" cx={x} cy="54" r="3.2" />{/each}
  {/if}
</g>

<style>
  .gold {
    fill: #e0a937;
  }

  .hair {
    fill: #7a5230;
  }

  .skin {
    fill: #f8dcb8;
  }

  .features {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-width: 2;
  }
</style>
