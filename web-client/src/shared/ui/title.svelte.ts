/** What goes before the tab's usual title, to call the player back. */
export const title = $state({ alert: '' });
