main :: IO ()
main = do
  tokens <- words <$> getContents
  return ()
