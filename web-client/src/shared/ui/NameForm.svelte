<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { guest } from '../net/guest.svelte';
  import LineForm from './LineForm.svelte';

  interface Props {
    action: string;
    focused?: boolean;
    /** Whether a guest who has chosen no name finds one filled in. Once they accept it, it counts as chosen. */
    offers?: boolean;
    onnamed: () => void;
  }

  let { action, focused = true, offers = false, onnamed }: Props = $props();

  const [mood, animal] = [Math.random(), Math.random()];
  const draw = (words: string[], lot: number) => words[Math.floor(lot * words.length)] ?? '';
  const offered = $derived(offers ? t.names.of(draw(t.names.moods, mood), draw(t.names.animals, animal)) : '');
  let typed = $state(guest.named ? guest.current?.name : undefined);

  async function submit(name: string) {
    await guest.setName(name);
    onnamed();
  }
</script>

<LineForm
  label={t.common.yourName}
  autocomplete="nickname"
  bind:text={() => typed ?? offered, (text) => (typed = text)}
  onfocus={({ currentTarget }) => typed === undefined && currentTarget.select()}
  {action}
  {focused}
  {submit}
/>
