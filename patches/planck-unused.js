// The methods of Planck that no simulation reaches, by class. A bundler keeps a class whole, so
// scripts/vite/planck.js leaves these out. As part of planck.patch they would be thousands of deleted lines.
// To use one, take it off this list, along with any that it calls.

/** @type {Record<string, string>} */
export const UNUSED_METHODS = {
  AABB: `combinePoints extend getCenter getExtents isValid rayCast toString`,
  'static AABB': `areEqual assert combinePoints diff isValid`,
  Body: `_serialize applyAngularImpulse applyForce applyLinearImpulse applyTorque destroyFixture getAngle
    getAngularDamping getAngularVelocity getFixtureList getGravityScale getInertia getJointList
    getLinearDamping getLinearVelocityFromLocalPoint getLinearVelocityFromWorldPoint getLocalCenter
    getLocalPoint getLocalVector getMass getMassData getTransform getType getWorld getWorldCenter
    getWorldPoint getWorldVector isFixedRotation isKinematic isSleepingAllowed resetMassData setActive
    setAngle setAngularDamping setAngularVelocity setBullet setDynamic setFixedRotation setGravityScale
    setKinematic setLinearDamping setPosition setSleepingAllowed setStatic setTransform setType
    setUserData`,
  'static Body': `_deserialize`,
  BroadPhase: `getProxyCount getTreeBalance getTreeHeight getTreeQuality rayCast shiftOrigin touchProxy`,
  CircleShape: `_clone _reset _serialize computeMass getCenter getRadius getType rayCast testPoint`,
  'static CircleShape': `_deserialize`,
  Contact: `flagForFiltering getFriction getManifold getRestitution getTangentSpeed getWorldManifold
    resetFriction resetRestitution setFriction setRestitution setTangentSpeed`,
  ContactImpulse: `normalImpulses tangentImpulses`,
  DistanceInput: `recycle`,
  DistanceOutput: `recycle`,
  DistanceProxy: `getSupportVertex getVertexCount recycle`,
  DynamicTree: `computeHeight getAreaRatio getHeight getMaxBalance rayCast rebuildBottomUp shiftOrigin
    validate validateMetrics validateStructure`,
  Fixture: `_reset _serialize getAABB getDensity getFilterCategoryBits getFilterGroupIndex getFilterMaskBits
    getFriction getMassData getRestitution getType rayCast refilter setDensity setFilterCategoryBits
    setFilterData setFilterGroupIndex setFilterMaskBits setFriction setRestitution setSensor setUserData
    testPoint`,
  'static Fixture': `_deserialize`,
  Mat22: `getInverse set setIdentity solve toString`,
  'static Mat22': `abs add assert isValid mul mulMat22 mulT mulTMat22 mulTVec2 mulVec2`,
  PolygonShape: `_clone _reset _serialize computeMass getRadius getType rayCast testPoint validate`,
  'static PolygonShape': `_deserialize`,
  Pool: `max size toString`,
  Position: `getTransform`,
  Rot: `constructor getAngle getXAxis getYAxis set setIdentity setRot`,
  'static Rot': `assert clone isValid mul mulRot mulSub mulT mulTRot mulTVec2 mulVec2 neo`,
  'static Settings': `polygonRadius`,
  'static SettingsInternal': `angularSleepTolerance angularSlop linearSleepTolerance maxAngularCorrection
    maxTOIContacts`,
  'static Shape': `isValid`,
  Simplex: `getClosestPoint toString`,
  Solver: `addJoint`,
  Sweep: `forward recycle`,
  TOIInput: `recycle`,
  TOIOutput: `recycle`,
  Transform: `constructor set setIdentity setNum setTransform`,
  'static Transform': `assert clone isValid mul mulAll mulFn mulT mulTVec2 mulTXf mulXf neo`,
  TreeNode: `toString`,
  Vec2: `_serialize addCombine addMul clamp clone mul neg setCombine setMul sub subCombine subMul toString
    wAdd wSet wSub`,
  'static Vec2': `_deserialize abs add addCross addCrossNumVec2 addCrossVec2Num areEqual assert clamp
    clampVec2 combine cross crossNumVec2 distance lower mid mul mulNumVec2 mulVec2Num neg normalize scaleFn
    skew translateFn upper wAdd`,
  World: `_serialize createDynamicBody createJoint createKinematicBody destroyJoint getAllowSleeping
    getAutoClearForces getBodyCount getBodyList getContactCount getContinuousPhysics getGravity
    getJointCount getJointList getProxyCount getSubStepping getTreeBalance getTreeHeight getTreeQuality
    getWarmStarting off queryAABB queueUpdate rayCast setAllowSleeping setAutoClearForces
    setContinuousPhysics setGravity setSubStepping setWarmStarting shiftOrigin`,
  'static World': `_deserialize`,
};
