export const mechanisms = {
  'mechanisms.choose': 'Choose',
  'mechanisms.hold': 'Take hold',
  'mechanisms.move': 'Move it',
  'mechanisms.letGo': 'Let go',
  'mechanisms.work': 'Use',
  'mechanisms.drag': 'Drag it',
  'mechanisms.tap': 'Tap it',
  'mechanisms.leave': 'Step back',
  'mechanisms.wrong': 'Nothing gives.',
  'mechanisms.on': 'on',
  'mechanisms.off': 'off',
  'mechanisms.empty': 'empty',
};
