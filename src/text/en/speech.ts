export const speech = {
  'speech.topics': 'What to say',
  'speech.next': 'Next',
  'speech.log': 'What was said',
  'speech.earlier': 'Earlier',
};
