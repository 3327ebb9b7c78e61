# Optimises only the engine, where the tests spend their time. The rest then compiles quickly.
cmake_language(DEFER CALL target_compile_options tictactoe_core PRIVATE -O2)
cmake_language(DEFER CALL target_compile_options tictactoe_variants PRIVATE -O2)
cmake_language(DEFER CALL target_compile_options tictactoe_bots PRIVATE -O2)
