// A deal as the page's address has it: `#level=set&deal=k3f9&players=3`.

export interface Deal {
  game: string;
  players: number;
  seed: string;
}

export const CHOICE = "#games";

export const freshSeed = () => Math.random().toString(36).slice(2, 10);

export function linkTo({ game, players, seed }: Deal): string {
  const link = `#level=${game}&deal=${encodeURIComponent(seed)}`;
  return players > 1 ? `${link}&players=${players}` : link;
}

export const isSame = (one: Deal, other: Deal) => linkTo(one) === linkTo(other);
