if(KESTREL_USE_MPI)
    kestrel_library(collectives STATIC tensor MPI::MPI_CXX)
    kestrel_library(sharding STATIC collectives optim)
endif()
