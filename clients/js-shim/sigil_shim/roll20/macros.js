/** Ready-made Roll20 macros, by name. Roll20 allows no spaces in a macro's name. */
export const MACROS = {
  players: {
    Join: "/w gm !join ?{Character's name} ?{Wealth level|30}",
    Bet: "/w gm !bet ?{Stake|5} ?{On what|red}",
    Ante: "/w gm !bet ?{Stake|5}",
    Rebet: "/w gm !rebet",
    Unbet: "/w gm !unbet",
    Draw: "/w gm !draw",
    Stand: "/w gm !stand",
    Balance: "/w gm !balance",
    Wealth: "/w gm !check",
  },
  gm: {
    Open: "/w gm !open ?{Game|roulette}",
    Spin: "/w gm !spin",
    Deal: "/w gm !deal",
    Casino: "/w gm !?{Command|help}",
  },
};
