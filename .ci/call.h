// Stands in for the header that a build writes, when the drivers of C and C++ are linted.
#ifdef __cplusplus
#define ROOK_CALL Solution().numRookCaptures
#define ROOK_EACH(macro) macro(std::vector<std::vector<char>>, rookArgument0)
#define ROOK_ARGUMENTS rookArgument0
#else
#define ROOK_CALL numRookCaptures(rookItems[0], rookSizes[0], rookWidths[0])
#endif
