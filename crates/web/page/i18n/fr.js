/** @typedef {typeof import("./en.js").en} Words */

/** @param {number} count @param {string} one @param {string} many */
const some = (count, one, many = `${one}s`) => `${count.toLocaleString("fr")} ${count < 2 ? one : many}`;

/** @type {Words["fox"]} */
const fox = {
  pitch: "Treize poules veulent rentrer au poulailler. Un renard a d’autres projets.",
  seats: ["Poules", "Renard"],
  goals: [
    "Remplissez le poulailler ou coincez le renard. Vous commencez.",
    "Croquez cinq poules avant qu’elles ne soient rentrées.",
  ],
  turns: ["Aux poules de jouer", "Au renard de jouer"],
  wins: ["Les poules gagnent", "Le renard gagne"],
  levels: [
    "N’anticipe guère et se trompe souvent.",
    "Voit les gros pièges, mais n’a pas de plan.",
    "Prudent, il saisit les occasions.",
    "Fait payer chaque imprécision.",
    "Voit très loin et ne pardonne rien.",
  ],
  twoPeople: "Chacun son tour, sur cet appareil.",
  endings: {
    "too few hens": "Il reste moins de neuf poules : trop peu pour remplir le poulailler.",
    "full coop": "Les neuf places du poulailler sont occupées.",
    "fox trapped": "Le renard ne peut plus ni avancer ni sauter.",
    "hens stuck": "C’est aux poules de jouer, et aucune ne peut bouger.",
    repetition: "La même position revient pour la troisième fois, ce qui profite au renard.",
    "move cap": "Chaque camp a joué 150 coups sans l’emporter.",
  },
  howToMove: "Touchez une pièce puis son arrivée, ou faites-la glisser.",
  chain: "Sautez encore, ou arrêtez-vous là.",
  stop: "S’arrêter là",
  cancel: "Annuler le saut",
  notation:
    "Écrivez les sept rangées depuis le haut, séparées par / : H est une poule, F le renard, et un chiffre autant de points libres. Ajoutez h si c’est aux poules de jouer, f si c’est au renard, puis au besoin le nombre de demi-coups joués. Une partie depuis votre position compte comme entraînement.",
  danger: (points) => `Le renard menace ${points.join(" et ")}.`,
  hensLeft: "poules en vie",
  housed: "au poulailler",
  toTake: "à croquer",
  board: (at, hens) => `Plateau. Renard en ${at}. Poules en ${hens.join(", ")}.`,
  cell: {
    hen: "poule",
    fox: "renard",
    free: "libre",
    coop: "poulailler",
    threatened: "menacée",
    step: "aller ici",
    jump: "sauter ici",
  },
  rules: [
    "Les poules commencent. À leur tour, l’une d’elles fait un pas le long d’une ligne : en haut, à gauche ou à droite, jamais en bas.",
    "Le renard fait un pas dans l’une des quatre directions, ou saute une poule voisine si le point derrière elle est libre. Elle est croquée.",
    "Après un saut, il peut sauter encore, dans n’importe quelle direction, ou s’arrêter. Il n’est jamais obligé de sauter.",
    "Les poules gagnent en occupant les neuf nids du poulailler, ou en privant le renard de tout coup.",
    "Le renard gagne s’il ne reste que huit poules, si elles ne peuvent plus bouger, ou si une position revient pour la troisième fois.",
    "Après 150 coups de chaque côté, la partie est nulle.",
  ],
  tips: [
    "Poules : on ne peut pas sauter une poule adossée à une autre. Serrez les rangs et bouchez chaque trou avant d’avancer.",
    "Renard : menacez deux poules à la fois, une seule pourra être sauvée. Passez derrière la troupe, qui ne peut pas reculer.",
  ],
  keys: [
    "Un rond blanc indique un pas, un losange orange un saut. Aux trois premiers niveaux et à deux, un cercle rouge signale une poule en danger.",
    "Pour interrompre une série de sauts, touchez de nouveau le renard. D’ici là, Annuler ne reprend que cette série.",
    "Les flèches parcourent le plateau, Entrée ou Espace choisit, Échap repose la pièce, Ctrl+Z ou ⌘Z annule.",
  ],
};

/** @type {Words["analysis"]} */
const analysis = {
  title: "Analyse",
  caution: "la partie devient un entraînement",
  over: "La partie est finie",
  verdicts: {
    forcedWin: ({ seat, moves }) => [
      `${fox.wins[seat]} en ${some(moves ?? 0, "coup")}`,
      "La recherche a trouvé un gain forcé.",
    ],
    solvedWin: ({ moves }) => [
      moves === null ? "Les poules peuvent forcer le gain" : `Les poules gagnent en ${some(moves, "coup")}`,
      "La table exacte l’atteste, si chacun joue au mieux.",
    ],
    solvedWinUnlessCapped: ({ moves }) => [
      "Gain des poules, ou nulle par la limite de coups",
      `Les poules peuvent forcer le gain, mais il leur reste ${some(moves ?? 0, "coup")}. Seule la table des distances sait si cela suffit.`,
    ],
    solvedHold: () => ["Le renard peut tenir", "D’après la table exacte, les poules ne peuvent pas forcer le gain."],
    moveCap: () => ["Nulle par la limite de coups", "Il reste trop peu de coups pour qu’un camp force le gain."],
    estimate: ({ grade, score, even }) => [
      [
        "Net avantage au renard",
        "Avantage au renard",
        "La partie est indécise",
        "Avantage aux poules",
        "Net avantage aux poules",
      ][grade],
      `Estimation du moteur, si chacun joue au mieux. Son score est de ${score}, l’équilibre étant vers ${even}.`,
    ],
  },
  gauge: (mark) => `${mark} sur une échelle de 0, gain du renard, à 100, gain des poules`,
  flock: (hens, threatened) =>
    `${hens} en vie, il en faut 9 ; ${threatened > 0 ? some(threatened, "menacée") : "aucune menacée"}`,
  area: (points) => `peut atteindre ${some(points, "point")}, en hachures sur le plateau`,
  bestMove: "Meilleur coup",
  asArrow: ", la flèche bleue",
  then: "Ensuite",
  search: "Recherche",
  effort: (depth, nodes) => `sur ${some(depth, "demi-coup")}, ${nodes} positions`,
  table: "Table exacte",
  noTable: "Pour une certitude, construisez-la avec",
  countedBy: (name) => `Comment ${name} compte cette position`,
  countedByDefault: "Comment le moteur compte cette position",
  featureTable: "Critères",
  columns: ["Critère", "Valeur", "Poids", "Part"],
  total: "Total",
  legend:
    "Valeur × poids = part. Un plus, en vert vers la droite, va aux poules ; un moins, en orange vers la gauche, au renard. Le total n’anticipe aucun coup, et zéro ne veut pas dire égalité.",
  reversedWeight: (feature) =>
    `Le poids de « ${feature} » va dans le sens inattendu. Un réglage automatique peut ainsi compenser ce que d’autres critères comptent déjà.`,
  help: "Ce que comptent ces critères",
  features: {
    hen_count: "Poules en plus",
    advancement: "Avancée",
    coop: "Poulailler",
    threats: "Menaces",
    fox_mobility: "Pas du renard",
    fox_area: "Zone du renard",
    fox_behind: "Poules au-delà du renard",
    stragglers: "Retardataires",
    loners: "Poules isolées",
    learnt: "Réseau",
  },
  featureHelp: {
    hen_count: "Les poules en plus des neuf qui remplissent le poulailler.",
    advancement: "Les rangées gravies, toutes poules confondues.",
    coop: "Les nids du poulailler occupés par une poule.",
    threats: "Les poules que le renard pourrait sauter tout de suite.",
    fox_mobility: "Les pas que le renard peut faire.",
    fox_area: "Les points que le renard peut atteindre sans sauter.",
    fox_behind: "Les poules sur une rangée plus haute que celle du renard.",
    stragglers: "Les poules sur les deux rangées du bas.",
    loners: "Les poules sans voisine.",
    learnt:
      "Les chances des poules, selon un réseau entraîné sur la table exacte. Sous zéro, il penche pour le renard.",
  },
};

/** @type {Words["peg"]} */
const peg = {
  pitch: "Sautez de bille en bille jusqu’à la dernière, pile au bon endroit.",
  boards: { square6: "Carré", english: "Anglais", french: "Français", triangle5: "Triangle" },
  grades: ["Tranquille", "Facile", "Corsé", "Difficile", "Diabolique"],
  own: "votre position",
  jumps: "sauts",
  time: "temps",
  timeHinted: "temps, avec indices",
  best: "record",
  hint: "Indice",
  restart: "Recommencer",
  solutions: "Solutions",
  choose: "Choisir un problème",
  pegsLeft: (pegs) => `Encore ${some(pegs, "bille")}`,
  goal: (target) =>
    target
      ? `Finissez avec une seule bille dans l’anneau, en ${target}.`
      : "Finissez avec une seule bille, n’importe où.",
  pickLanding: "Choisissez un des trous entourés.",
  solved: "Réussi !",
  solvedHinted: "Réussi, avec indices",
  result: (jumps, time) => `${some(jumps, "saut")} en ${time}.`,
  noBest: "Avec des indices, pas de record.",
  newBest: "C’est votre meilleur temps.",
  wrongHole: "Une seule bille, mais dans le mauvais trou",
  wrongHoleWhy: (hole, target) => `Elle est en ${hole} et devait finir en ${target}.`,
  stuck: "Plus aucun saut",
  stuckWhy: (pegs) => `Il reste ${some(pegs, "bille")}. Annulez, ou demandez jusqu’où revenir.`,
  searching: "Recherche d’une solution",
  tryJump: (jump) => `Essayez ${jump}`,
  verified: "Ce saut ouvre une suite vérifiée jusqu’à la dernière bille.",
  unknown: "Pas de certitude",
  unknownWhy: "La recherche a atteint sa limite sans pouvoir trancher.",
  outOfReach: "La cible est hors d’atteinte",
  noSolution: "Ce problème n’a pas de solution",
  proofs: {
    class: "La disposition des billes l’interdit.",
    pagoda: "Trop peu de billes en sont assez proches.",
    search: "Toutes les suites ont été essayées.",
    table: "La table des positions gagnantes l’atteste.",
  },
  undoAdvice: {
    exactly: (count) => `Annulez ${some(count, "saut")} pour pouvoir gagner.`,
    atMost: (count) => `Il suffit d’annuler ${some(count, "saut")}.`,
    never: () => "Elle l’était dès le départ.",
    unknown: () => "Il est temps de revenir en arrière.",
  },
  undoMany: (count) => `Annuler ${some(count, "saut")}`,
  solutionAt: (step, last) => `Solution : saut ${step} sur ${last}`,
  nextJump: (jump) => `Vient ensuite ${jump}.`,
  whole: (pegs) => `Jouer le plateau entier (${some(pegs, "bille")})`,
  graded: "Problèmes par niveau",
  gradedHow: "Tous ont une solution. Plus le niveau monte, moins le hasard a de chances de la trouver.",
  puzzle: (grade, index, pegs, best) => `${grade} ${index}, ${some(pegs, "bille")}${best ? `, réussi en ${best}` : ""}`,
  setUp: "Composer une position",
  setUpHow: (pegs) => `Touchez un trou pour y mettre ou en ôter une bille. ${some(pegs, "bille")} en place.`,
  target: "Cible",
  anywhere: "N’importe où",
  fillAll: "Remplir",
  clearAll: "Vider",
  usualStart: "Départ habituel",
  notation: "Écrivez les rangées depuis le haut, séparées par / : o est une bille, et un point un trou vide.",
  boardIsGone: (board) =>
    `Votre partie se joue sur « ${board} », un plateau que le serveur ne propose plus. Elle est gardée tant que vous n’en commencez pas une autre.`,
  playThis: "Jouer cette position",
  board: (pegs, target) => `Plateau de ${some(pegs, "bille")}. Cible : ${target ?? "n’importe où"}.`,
  cell: { peg: "bille", empty: "vide", target: "cible", movable: "peut sauter", landing: "arriver ici" },
  rules: [
    "Une bille saute sa voisine pour tomber dans le trou vide juste derrière, et la voisine quitte le plateau.",
    "Les sauts suivent les rangées et les colonnes. Sur le triangle, ils suivent ses trois côtés.",
    "Vous gagnez s’il ne reste qu’une bille, dans l’anneau. Une bille ailleurs ne compte pas.",
    "Une partie où vous avez pris un indice, ou regardé la solution en route, ne donne pas de record.",
  ],
  tips: [
    "Choisissez tôt votre dernier saut, et gardez les deux billes qu’il demande.",
    "Une bille de coin ne peut jamais être sautée : sortez-la tant qu’elle a des voisines.",
    "Raisonnez en partant de la cible : sur le carré, de c3.",
  ],
  keys: [
    "Touchez une bille. Si elle n’a qu’un saut, elle part ; sinon, touchez un trou entouré. Vous pouvez aussi la faire glisser.",
    "Les flèches parcourent le plateau, Entrée ou Espace choisit et saute, Échap relâche, Ctrl+Z ou ⌘Z annule.",
  ],
};

/** @type {Words["ants"]} */
const ants = {
  pitch: "Posez les tuiles côte à côte ou empilez-les, et bâtissez la plus grande colonie.",
  seats: ["Clair", "Foncé"],
  goals: ["Reliez les triangles pâles.", "Reliez les triangles bruns."],
  turns: ["À Clair de jouer", "À Foncé de jouer"],
  wins: ["Clair gagne", "Foncé gagne"],
  levels: [
    "Pose ses tuiles au petit bonheur.",
    "Ne pense qu’à son propre coup.",
    "Choisit bien ses emplacements.",
    "Imagine ce que vous avez en main.",
    "Pèse bien des tirages, sur plusieurs tours.",
  ],
  twoPeople: "Les mains restent cachées entre les tours.",
  variants: { "split-decks": "Pioches séparées", product: "Score au produit" },
  mixedVariants: "Variantes mêlées",
  variantRules: {
    "split-decks": "Chacun a une pioche qui favorise sa couleur.",
    product: "Multipliez les tailles de tous vos territoires.",
  },
  endings: {
    "largest territory": "Toutes les tuiles sont posées : le plus grand territoire l’emporte.",
    "tie-break": "Les plus grands territoires sont égaux : les suivants départagent.",
    "equal territories": "Les deux camps ont des territoires de mêmes tailles.",
    "greater product": "Toutes les tuiles sont posées : le plus grand produit l’emporte.",
    "equal products": "Les deux produits sont égaux.",
  },
  howToMove: (scores) => `Clair ${scores[0]}, foncé ${scores[1]}. Tournez une tuile, choisissez sa place.`,
  wouldScore: (scores) => `Posée ici : clair ${scores[0]}, foncé ${scores[1]}.`,
  howToAim: "Cliquez pour choisir cette place.",
  howToLay: "Touchez encore pour poser.",
  passDevice: "Passez l’appareil.",
  curtain: "Les tuiles restent cachées le temps que l’autre joueur détourne les yeux.",
  reveal: ["Voir les tuiles de Clair", "Voir les tuiles de Foncé"],
  hand: "Vos tuiles",
  lay: "Poser la tuile",
  turnLeft: "Tourner vers la gauche",
  turnRight: "Tourner vers la droite",
  tile: (index, pattern) =>
    `Tuile ${index}, en sens horaire depuis le bas à droite : ${[...pattern].map((colour) => (colour === "1" ? "foncé" : "clair")).join(", ")}`,
  site: (at, height, scores) =>
    `${at}, ${height > 1 ? `par-dessus, à l’étage ${height}` : "sur la table"} : clair ${scores[0]}, foncé ${scores[1]}`,
  board: (tiles, scores) => `Table de ${some(tiles, "tuile")}. Clair ${scores[0]}, foncé ${scores[1]}.`,
  territories: (sizes) => `Territoires : ${sizes}`,
  tilesLeft: (tiles) => `${some(tiles, "tuile")} à poser`,
  byLargest: "Le plus grand territoire gagne.",
  byProduct: "Le plus grand produit gagne.",
  rules: [
    "Vous avez deux tuiles en main. À votre tour, posez-en une, tournée à votre gré, puis piochez s’il en reste.",
    "Une tuile se pose sur la table contre au moins deux autres, ou par-dessus, centrée sur un rond noir complet.",
    "Un territoire est un groupe de triangles d’une couleur qui se touchent par un côté, vus de dessus, quel que soit l’étage.",
    "Quand tout est posé, le plus grand territoire gagne. À égalité, le suivant départage.",
    "Ants est un jeu de Léandre Proust, et ses variantes viennent d’Escale à jeux. La base, les motifs des tuiles et les points de détail sont notre lecture du résumé publié.",
  ],
  tips: [
    "Une tuile posée par-dessus peut couper en deux la colonie adverse. Cherchez son passage le plus étroit.",
    "Avant de fermer un rond noir, songez que votre adversaire en profitera le premier.",
    "Au produit, plusieurs territoires moyens valent mieux qu’un seul immense.",
  ],
  keys: [
    "Touchez la tuile choisie pour la tourner. Touchez un hexagone en pointillé ou un rond entouré pour l’y essayer, et encore une fois pour la poser.",
    "Une pastille ronde donne la taille d’un territoire, et ↑2 l’étage d’une tuile. La dernière tuile posée est bordée de blanc.",
    "1 et 2 choisissent une tuile, R et Maj+R la tournent, les flèches vont de place en place, Entrée ou Espace la pose.",
  ],
};

/** @type {Words["replay"]} */
const replay = {
  pitch: "Revoyez coup par coup une partie d’une expérience, ou l’une des vôtres.",
  none: "Aucune partie n’est enregistrée. Terminez-en une contre l’ordinateur, ou lancez",
  game: (index) => `Partie ${index}`,
  gameColumn: "Partie",
  match: (players) => players.join(" contre "),
  personsGames: (person) => `Parties dans le navigateur : ${person}`,
  outOfRange: (last) => `Donnez un nombre entier de 1 à ${last}.`,
  result: "Résultat",
  plies: "Demi-coups",
  earlier: "Parties précédentes",
  later: "Parties suivantes",
  allRuns: "Toutes les séries",
  allGames: "Toutes les parties de la série",
  goTo: "Aller à la partie numéro",
  open: "Ouvrir",
  playOn: "Jouer à partir d’ici",
  at: (step, last) => `Demi-coup ${step} sur ${last}`,
  how: "Utilisez les boutons, le curseur ou les flèches, ou choisissez un coup.",
};

/** @type {Words["record"]} */
const record = {
  pitch: "Votre score contre chaque niveau, et le classement qu’il suggère.",
  none: "Rien pour l’instant. Terminez une partie contre l’ordinateur, elle apparaîtra ici.",
  measuring: "Vos parties sont comparées à celles de joueurs simulés. La première fois, cela prend quelques secondes.",
  stored: "Cette partie figure maintenant dans votre bilan.",
  storedAsPractice: {
    helped: "Vous avez eu de l’aide : cette partie est enregistrée comme entraînement, et ne compte dans aucun score.",
    setPosition:
      "Cette partie a commencé d’une position choisie : elle est enregistrée comme entraînement, et ne compte dans aucun score.",
  },
  undoKeepsResult: "Vous pouvez annuler et continuer pour vous entraîner, mais ce résultat reste acquis.",
  elo: "Elo par rapport à Débutant",
  interval: (low, high, games) => `D’après ${games}. Intervalle à 95 % : de ${low} à ${high}.`,
  tooFewGames: (played, needed) =>
    `Pas encore de classement. Il faut ${needed} parties contre les cinq niveaux, depuis le départ habituel et sans aide. Vous en avez ${played}.`,
  onlyAbove: (elo) =>
    `Pas encore de classement : vos parties montrent seulement qu’il dépasse ${elo} Elo, Débutant étant à zéro. Affrontez des niveaux plus forts, dans les deux camps.`,
  onlyBelow: (elo) =>
    `Pas encore de classement : vos parties montrent seulement qu’il est sous ${elo} Elo, Débutant étant à zéro. Affrontez des niveaux plus faibles, dans les deux camps.`,
  unbounded:
    "Pas encore de classement : vos résultats conviennent à toutes les forces. Affrontez un niveau que vous battez parfois, dans les deux camps.",
  practice: "Entraînement",
  legend:
    "Victoires – nulles – défaites. Un entraînement est une partie avec annulation, avec l’analyse ou depuis une position choisie.",
  report: "Rapport complet :",
  player: "Un joueur simulé de votre force, pour l’étalonnage :",
  replay: "Revoir ces parties",
};

/** @type {Words["problems"]} */
const problems = {
  noServer: "Le serveur ne répond pas. « renard play » tourne-t-il encore ?",
  badRequest: "Le serveur n’a pas compris la page. Rechargez-la.",
  forbidden: "Le serveur ne répond pas à cette adresse. Utilisez celle qu’il a affichée.",
  tooLarge: "C’est trop long pour le serveur.",
  busy: "Le serveur est occupé par d’autres recherches. Réessayez dans un instant.",
  stale: "La partie avait avancé, peut-être dans un autre onglet. Voici où elle en est.",
  noSuchGame: "Le serveur n’a plus votre dernière partie. A-t-il été lancé avec un autre dossier de données ?",
  noSuchOpponent: "Cet adversaire n’est plus proposé.",
  noSuchBoard: "Ce plateau n’est pas proposé.",
  noSuchRun: "Cette série n’existe pas.",
  noSuchStoredGame: "Cette série n’a pas de partie portant ce numéro.",
  badPosition: "Cette position est illisible.",
  finishedPosition: "Dans cette position, la partie est déjà finie.",
  illegalMove: "Ce coup n’est pas permis.",
};

/** @type {Words["positionFaults"]} */
const positionFaults = {
  rowCount: ({ found, expected }) => `Le plateau a ${some(expected, "rangée")}, et cette position en a ${found}.`,
  rowLength: ({ row, expected }) => `La rangée ${row}, en partant du bas, doit avoir ${some(expected, "case")}.`,
  unknownMark: ({ mark }) => `« ${mark} » n’a pas de sens dans une position.`,
  sideToMove: () => "Après les rangées, mettez une espace puis h ou f pour le camp qui doit jouer.",
  plies: ({ expected }) => `Le nombre de demi-coups joués doit aller de 0 à ${expected}.`,
  trailingText: () => "Rien ne doit suivre le nombre de demi-coups.",
  foxCount: ({ found }) => `Une position a un seul renard, et celle-ci en a ${found}.`,
  tooManyHens: ({ found, expected }) => `Il y a ${found} poules, pour ${expected} au plus.`,
  noPegs: () => "Il faut au moins une bille.",
};

const keepPlaying = "Continuer à jouer";

/** @type {Words["questions"]} */
const questions = {
  resign: {
    title: "Abandonner cette partie ?",
    detail: "Sauf si c’est un entraînement, elle restera dans votre bilan comme une défaite.",
    yes: "Oui, abandonner",
    no: keepPlaying,
  },
  newGame: {
    title: "Remplacer la partie en cours ?",
    detail: "Vous ne pourrez pas y revenir.",
    yes: "Commencer la nouvelle",
    no: "La garder",
  },
  newPuzzle: {
    title: "Remplacer le problème en cours ?",
    detail: "Vos sauts et votre temps seront perdus.",
    yes: "Commencer le nouveau",
    no: "Le garder",
  },
  restart: {
    title: "Recommencer ce problème ?",
    detail: "Vos sauts et votre temps seront perdus.",
    yes: "Oui, recommencer",
    no: keepPlaying,
  },
};

/** @type {Words} */
export const fr = {
  otherLanguage: "English",
  welcome: "À quoi joue-t-on ?",
  lead: "Jouez contre cinq niveaux de l’ordinateur, à deux, ou seul contre la montre.",
  menu: { name: "Écrans", fox: "Poules", peg: "Solitaire", ants: "Ants", replay: "Revoir", record: "Bilan" },
  titles: {
    fox: "Le renard et les poules",
    peg: "Le solitaire",
    ants: "Ants",
    replay: "Revoir des parties",
    record: "Votre bilan",
  },
  playerNames: {
    Débutant: "Débutant",
    Confirmé: "Confirmé",
    Maître: "Maître",
    Casual: "Occasionnel",
    Readable: "Lisible",
    Person: "Humain",
    random: "Hasard",
    perfect: "Parfait",
  },
  playerRemarks: { simulated: "joueur simulé" },
  setup: {
    opponent: "Adversaire",
    others: "Joueurs issus de fichiers et d’expériences",
    given: "Donné en ligne de commande",
    twoPeople: "Deux joueurs",
    side: "Votre camp",
    variants: "Variantes",
    fromPosition: "Partir d’une autre position",
    start: "Commencer la partie",
  },
  stepper: {
    first: "Au début",
    back: "Reculer",
    play: "Lecture",
    pause: "Pause",
    next: "Avancer",
    last: "À la fin",
    slider: "Moment de la partie",
  },
  you: "Vous",
  yourTurn: "À vous de jouer",
  thinking: (name) => `${name} réfléchit`,
  lastMove: (move) => `Dernier coup : ${move}.`,
  games: (count) => some(count, "partie"),
  youWin: "Vous gagnez !",
  draw: "Partie nulle",
  forfeits: { resigned: "La partie a été abandonnée.", fault: "L’autre camp n’a pas donné de coup valable." },
  noReply: (name) => `${name} n’a pas joué`,
  noReplyAdvice: "La demande a échoué. Réessayez pour continuer.",
  newGame: "Nouvelle partie",
  playAgain: "Rejouer",
  backToGame: "Retour à la partie",
  undo: "Annuler",
  resign: "Abandonner",
  moves: "Coups",
  noMoves: "Aucun pour l’instant",
  position: "Position en texte",
  example: "Par exemple :",
  manual: "Règles et conseils",
  tips: "Conseils",
  handling: "Commandes",
  retry: "Réessayer",
  close: "Fermer",
  notLoaded: "Cet écran n’a pas pu être chargé.",
  failed: () => "Le serveur a rencontré un problème. Le détail figure dans son terminal.",
  problems,
  positionFaults,
  questions,
  unsaved: "La partie continue, mais n’a pas pu être enregistrée.",
  fox,
  analysis,
  peg,
  ants,
  replay,
  record,
};
