/** Talk that is not for the game. What is more like one of these than like a request is let pass. */

import type { ExamplesOf } from '../../../hearing/examples.ts';

export const EVERYDAY_EXAMPLES: ExamplesOf<'catchAll'> = {
  unknown: [
    '(quizá|quizás|tal vez|a lo mejor|puede ser|depende|no estoy segur(o|a)|no me decido|más o menos|sí y no|sí o no|quién sabe|estás segura)',
    '(qué tiempo hace|cómo está el clima|va a llover mañana|qué hora es|qué día es hoy|cuáles son las noticias|cuántos grados hace)',
    '(pon una alarma|pon un temporizador|cancela mi alarma|recuérdame llamar al médico|añade leche a la lista de la compra|qué tengo en mi agenda)',
    '(pon música|pon una canción|siguiente canción|pon la radio|sube el volumen|baja el volumen|enciende la luz|prende la luz|apaga la luz|apaga la tele)',
    '(cuéntame un chiste|lanza una moneda|tira un dado|cómo te llamas|cuántos años tienes|quién te creó|de dónde eres|eres un robot)',
    '(pide una pizza|reserva una mesa|pide un taxi|dónde está mi teléfono|dónde están mis llaves|dónde está mi pedido|cómo llego al aeropuerto|cuánto tarda en cocerse el arroz)',
    '(cuál es mi saldo|perdí mi tarjeta de crédito|paga la factura|olvidé mi contraseña|cuántas calorías tiene)',
    '(la cena está lista|a comer|ven aquí|siéntate|cierra la puerta|quién llama|no te hablo a ti|hiciste la tarea|pásame la sal|te quiero)',
    '(qué|esto es) (aburrido|tonto|raro|gracioso|divertido|interesante|increíble|injusto|emocionante)',
    '(tengo hambre|tengo sueño|gané|madre mía|no manches|ay dios)',
    '(cómo se escribe|cómo se dice en inglés|qué significa esa palabra|cuál es la capital de francia|quién ganó el fútbol|cómo funciona un motor)',
    '(el|la|ese|esa) (perro|gato|coche|tele|internet) (es|va) muy (lent(o|a)|rápid(o|a))',
    'crea (una lista|un recordatorio|una rutina)',
    'soy (muy buen(o|a)|un genio|el mejor del mundo|feliz|tont(o|a))',
    '(dame uno|dame dos|dame el mando|de dos en dos|son las tres)',
    '((estás haciendo|haces|hiciste|has hecho|eso es) (trampa|trampas)|eres una tramposa|no se vale|no es justo|te gané|te he ganado)',
  ],
};
