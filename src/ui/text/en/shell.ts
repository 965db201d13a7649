export const shell = {
  'shell.back': 'Back',
  'shell.choose': 'Choose',
  'shell.on': 'On',
  'shell.off': 'Off',
  'shell.cancel': 'Cancel',
};
