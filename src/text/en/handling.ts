export const handling = {
  'carrying.offer': 'Use here',
  'carrying.wanted': 'Something you carry might do here.',
  'carrying.wrongItem': 'That is no use here.',
  'carrying.openCatch': 'Open it',
  'carrying.onTheBack': 'On the back',
  'carrying.plainView': 'Plain text',
  'carrying.paperView': 'As written',
  'carrying.stamp': 'Stamped',
  'carrying.note': 'Added by hand',
  'carrying.picture.drawing': 'Drawing',
  'carrying.picture.photograph': 'Photograph',
};
