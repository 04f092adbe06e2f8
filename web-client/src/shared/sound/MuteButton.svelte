<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import Icon from '../ui/Icon.svelte';
  import { speaker } from './speaker.svelte';
</script>

<button
  class="button round bare"
  aria-label={t.common.sound}
  aria-pressed={!speaker.muted}
  onclick={() => speaker.toggle()}
>
  <Icon name={speaker.muted ? 'muted' : 'sound'} />
</button>
