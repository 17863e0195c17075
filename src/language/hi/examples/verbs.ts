/** An order has a plain and a compound form. Their forms for आप are respelled as these. */

export const DO = '(करो|कर दो)';
export const TELL = '(बताओ|सुनाओ|दिखाओ)';
export const FLIP = '(पलटो|खोलो|पलट दो|खोल दो)';
export const START = '(शुरू करो|खेलो|खेलना है)';
export const OFF = '(बंद करो|बंद कर दो|ऑफ़ करो|हटाओ|हटा दो)';
export const ON = '(चालू करो|चालू कर दो|ऑन करो|लगाओ)';
