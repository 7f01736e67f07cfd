local names = { 'left', "right" } --[[ two boxes ]]
function onCreate()
  makeLuaSprite('sky', 'a', -600, -3e2)
  scaleObject('sky', 1.5, 2)
  setScrollFactor('sky', 0.5, .9)
  addLuaSprite('sky', false)
  for i, name in ipairs(names) do
    makeLuaSprite(name, nil, i * getProperty('sky.width'), 0)
    makeGraphic(name, 20, 30, 'FF0000')
    setObjectOrder(name, getObjectOrder('gfGroup') + i)
  end
  makeAnimatedLuaSprite('crowd', 'a', 10, 20)
  addAnimationByIndices('crowd', 'bop', 'idle', '1,0', 24, true)
  addOffset('crowd', 'bop', 4, 5)
  playAnim('crowd', 'bop', true)
  addToGroup('dadGroup', 'crowd')
end
function onCreatePost()
  setProperty('sky.alpha', getRandomFloat(0, 1))
  setGraphicSize('left', #(songName .. 'x'):rep(9):gsub('%a+', '%0%0'))
  callMethod('sky.origin.set', { 1, 2 })
end
