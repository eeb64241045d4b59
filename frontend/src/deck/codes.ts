/** The 32 cards, each as its rank and suit. */
export const DECK = [..."CDHS"].flatMap((suit) => [..."789TJQKA"].map((rank) => rank + suit));
