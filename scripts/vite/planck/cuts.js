const NEVER = 'if (false)';

/**
 * Code that Planck reaches but that does nothing for us, so that no search for unused names can find it.
 * Each edit is a source file, a pattern that it must contain and what to put there. A cut is not made
 * if a simulation mentions one of the names in `unless`.
 */
const CUTS = {
  statistics: {
    edits: ['collision/Distance', 'collision/TimeOfImpact'].map((file) => [
      file,
      /^.*\b(stats|Timer)\..*;$/gm,
      '',
    ]),
  },
  'old aliases': {
    edits: [
      ['common/Math', /^math\.\w+ = \w+;$/gm, ''],
      ['collision/Distance', /^Distance\.\w+ = \w+;$/gm, ''],
      ['collision/TimeOfImpact', /^TimeOfImpact\.\w+ = \w+;$/gm, ''],
      ['dynamics/Solver', /^Solver\.\w+ = \w+;$/gm, ''],
    ],
  },
  'symbols as options': {
    edits: [['util/options', 'if (typeof Object.getOwnPropertySymbols === "function")', NEVER]],
  },
  joints: {
    unless: ['createJoint'],
    edits: [
      ['dynamics/Body', /for \(.*m_jointList/g, `${NEVER} $&`],
      ['dynamics/Solver', /for \(.*(m_jointList|m_joints)/g, `${NEVER} $&`],
      ['dynamics/World', 'while (je)', NEVER],
    ],
  },
  sensors: {
    unless: ['isSensor', 'setSensor'],
    edits: [['dynamics/Contact', 'if (sensor)', NEVER]],
  },
  // Without density a body has no inertia, and then the block solver always falls back to one point.
  'mass and the block solver': {
    unless: ['density', 'setDensity', 'setMassData'],
    edits: [
      ['dynamics/Body', 'if (fixture.m_density > 0.0)', NEVER],
      ['dynamics/Contact', 'if (k11 * k11 < k_maxConditionNumber * (k11 * k22 - k12 * k12))', NEVER],
      ['dynamics/Contact', 'if (this.v_pointCount == 1 || step.blockSolve == false)', 'if (true)'],
      // Density may also be given as a bare number, which has no name to find.
      ['dynamics/Fixture', 'def = { density: def };', 'throw new TypeError("Write { density }.");'],
    ],
  },
  // Enemies pass through each other, yet the broad phase finds every pair of them, only to filter it out. Here
  // each node of its tree knows the categories beneath it. The pairs that are left come in the same order.
  'pairs that the filter refuses': {
    unless: ['filterGroupIndex', 'setFilterGroupIndex', 'setFilterData', 'setFilterCategoryBits'],
    edits: [
      ['collision/DynamicTree', 'height: number = -1;', '$& categories = 0;'],
      [
        'collision/DynamicTree',
        'node.height = 0;',
        '$& node.categories = userData.fixture.m_filterCategoryBits;',
      ],
      [
        'collision/DynamicTree',
        /(\w+)\.height = 1 \+ math_max\((\w+)\.height, (\w+)\.height\);/g,
        '$& $1.categories = $2.categories | $3.categories;',
      ],
      ['collision/DynamicTree', 'queryCallback: DynamicTreeQueryCallback', '$&, mask = -1'],
      [
        'collision/DynamicTree',
        'AABB.testOverlap(node.aabb, aabb)',
        '(mask === -1 || node.categories & mask) && $&',
      ],
      [
        'collision/BroadPhase',
        'query(fatAABB, this.queryCallback',
        '$&, this.getUserData(this.m_queryProxyId).fixture.m_filterMaskBits',
      ],
    ],
  },
  // These lists are emptied for every body in every step, and setting a length gives their storage back each time.
  'regrowing lists': {
    edits: [
      ['dynamics/Solver', /(this\.m_\w+)\.length = 0;/g, 'while ($1.length) $1.pop();'],
      ['collision/DynamicTree', 'stack.length = 0;', 'while (stack.length) stack.pop();'],
    ],
  },
  centroids: {
    unless: ['m_centroid'],
    edits: [['collision/shape/PolygonShape', 'this.m_centroid = computeCentroid(this.m_vertices, m);', '']],
  },
  'offset boxes': {
    unless: ['_setAsBox'],
    edits: [['collision/shape/PolygonShape', 'if (center && Vec2.isValid(center))', NEVER]],
  },
};

/** The edits that are safe for simulations that mention these names. */
export const editsFor = (wanted) =>
  Object.entries(CUTS)
    .filter(([, { unless = [] }]) => !unless.some((name) => wanted.has(name)))
    .flatMap(([cut, { edits }]) => edits.map(([file, pattern, text]) => ({ cut, file, pattern, text })));
