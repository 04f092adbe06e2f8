<script lang="ts">
  import { t } from '../../i18n/language.svelte';
  import { ruleSetPath } from '../../shared/routes';
  import { Address } from '../../shared/sharing/address.svelte';
  import CopyLink from '../../shared/sharing/CopyLink.svelte';
  import Dialog from '../../shared/ui/Dialog.svelte';
  import { codeOf } from './link';
  import type { RuleSet } from './rule-set';

  let { set, onclose }: { set: RuleSet; onclose: () => void } = $props();

  const address = new Address();
</script>

<Dialog title={t.sets.share} {onclose}>
  <p>{t.sets.shareHelp(set.name)}</p>
  <CopyLink {address} path={ruleSetPath(codeOf(set))} label={t.sets.link} />
</Dialog>
