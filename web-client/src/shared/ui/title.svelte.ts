/** Text to put before the tab's title, such as "Your turn". */
export const title = $state({ alert: '' });
