import type { TimeWords } from '../../hearing/time-words.ts';

export const TIME_WORDS: TimeWords = {
  dayParts: {
    morning: 'सुबह, सवेरे, सुबह सुबह, तड़के, मॉर्निंग, morning, ए एम, a m, am, नाश्ते के (बाद|समय)',
    midday: 'दोपहर, दिन में, लंच के बाद',
    afternoon: 'पी एम, p m, pm, दोपहर बाद, स्कूल के बाद',
    evening: 'शाम, इवनिंग, evening, डिनर के बाद',
    night: 'रात, night, सोने से पहले',
  },
  // Half past one and half past two have words of their own, which are no hour with an offset.
  hours: { 24: 'आधी रात', 130: 'डेढ़', 230: 'ढाई, अढ़ाई' },
  offsets: { 15: 'सवा', 30: 'साढ़े', '-15': 'पौने' },
  links: { past: '', to: '', less: 'बजने में' },
  idle: 'बजे, बज, बजकर, बज कर, बज के, मिनट, पर, को, के, का, में, ठीक, क़रीब, लगभग, रोज़, रोज़ाना, हर, हर दिन, प्रतिदिन, डेली, कल',
  leads: 'नहीं, हाँ, जी, लेकिन, मैंने कहा, मतलब, शायद, वाला, करो, कर दो, रखो',
  samples: `सुबह आठ बजे, शाम सात बजे, आठ बजे, रात नौ बजे, साढ़े सात बजे, दोपहर बारह बजे, शाम को सवा छह बजे, पौने नौ बजे,
    दोपहर ढाई बजे, सुबह, शाम को`,
};
