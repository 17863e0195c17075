import type { ApiSentences } from '../sentences/api.ts';
import { gridName, groupsOn } from './grammar.ts';

export const API_SENTENCES: ApiSentences = {
  api: {
    noPlayer: "Cette requête n'indique aucun joueur.",
    otherSite: "Ce serveur ne répond qu'à localhost, et à aucun autre site.",
    noRoute: (listedAt) => `Cette route n'existe pas. La liste se trouve sur ${listedAt}.`,
    bug: "Une erreur s'est produite.",
    unreachable: 'Le jeu est injoignable. Réessaie.',
    uncertain: "Le jeu est injoignable, et l'action a peut-être été appliquée. Réessaie avec la même Idempotency-Key.",
    tooLarge: (kilobytes) => `body dépasse ${kilobytes} Ko.`,
    malformed: {
      notJson: (field) => `${field} n'est pas du JSON valide.`,
      cutShort: (field) => `${field} est incomplet.`,
      notAnObject: (field) => `${field} doit être un objet JSON.`,
      notText: (field) => `${field} doit être du texte.`,
      notTrueOrFalse: (field) => `${field} doit valoir true ou false.`,
      notAWholeNumber: (field) => `${field} doit être un nombre entier.`,
      notFromOne: (field) => `${field} doit être un nombre entier à partir de 1.`,
    },
    notOneOf: (field, values) => `${field} doit prendre l'une de ces valeurs : ${values}.`,
    clockRanOn: "Le temps a continué de s'écouler en ton absence, et ça t'a coûté tes points.",
    levelIsFixed: "La grille et le thème d'un niveau ne changent pas.",
    nearestBoard: (layout) => `La plus proche fait ${gridName(layout)}, avec ${groupsOn(layout)}.`,
    club: {
      code: (code) => `Le code de ton club est ${code}.`,
      none: "Tu ne fais partie d'aucun club.",
      inAnotherClub: "Tu es dans un autre club. Pour changer, quitte-le d'abord.",
      badCode: "Ce n'est pas un code de club. Vérifie ses huit chiffres.",
      clubFull: (most) => `Ce club est complet, avec ${most} membres.`,
      nicknamed: (member, nickname) => `${member} s'appelle maintenant ${nickname}. Personne d'autre ne le verra.`,
      badName: (mostLetters) => `Un surnom compte de 1 à ${mostLetters} lettres.`,
      noSuchMember: "Aucun autre membre de ton club n'a cet identifiant.",
    },
  },
};
