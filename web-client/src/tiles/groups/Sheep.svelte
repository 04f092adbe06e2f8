<!-- @component A sheep that is one `em` wide. Its scarf, and the way that it faces, come from `seed`. -->
<script lang="ts">
  const SCARVES = ['#d9453d', '#3a76ad', '#e8912d', '#8e5bb5', '#e06c9f', '#189a96'];

  let { seed, crowned = false }: { seed: string; crowned?: boolean } = $props();

  const lot = $derived([...seed].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
</script>

<svg viewBox="0 0 64 56" class={{ turned: Math.floor(lot / SCARVES.length) % 2 }} aria-hidden="true">
  <ellipse cx="34" cy="52.5" rx="21" ry="3" fill="#0a2e24" opacity="0.2" />
  <path d="M23 42v9m7-9v9.5M41 42v9.5m7-9.5v9" stroke="#4a3c38" stroke-width="4" stroke-linecap="round" />
  <path
    d="M20 20a8 8 0 0 1 13-3 8 8 0 0 1 14 1 8 8 0 0 1 10 9 7 7 0 0 1-1 13 8 8 0 0 1-13 4 9 9 0 0 1-14 0 8 8 0 0 1-13-5 10 10 0 0 1 4-19z"
    fill="#fffaf0"
    stroke="#ddd0b6"
    stroke-width="1.5"
  />
  <path d="M9 31q10 9 20-2l1 6-3 2 3 8-6 1-2-7q-8 2-13-3z" fill={SCARVES[lot % SCARVES.length]} />
  <path d="M11 19q-9-1-10 6 7 2 11-2zm16 0q9-1 10 6-7 2-11-2z" fill="#4a3c38" />
  <ellipse cx="19" cy="24.5" rx="9.5" ry="11" fill="#5d4c46" />
  <path d="M11 18a4 4 0 0 1 3-6 6 6 0 0 1 10 0 4 4 0 0 1 3 6q-3 2-5 0-3 2-6 0-2 2-5 0z" fill="#fffaf0" />
  <path d="M15 24h0m8 0h0" stroke="#fff" stroke-width="5" stroke-linecap="round" />
  <path d="M14.7 24.3h0m8 0h0" stroke="#1d2622" stroke-width="2.6" stroke-linecap="round" />
  <path d="M16.5 30q2.5 2.5 5 0" fill="none" stroke="#f5b9ad" stroke-width="1.5" stroke-linecap="round" />
  {#if crowned}
    <path d="M13 11 11 2l5 4 3-5 3 5 5-4-2 9z" fill="#f6c62f" stroke="#9c6c10" stroke-linejoin="round" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 0.875em;
  }

  .turned {
    transform: scaleX(-1);
  }
</style>
