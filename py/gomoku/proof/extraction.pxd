cimport cython
from gomoku.engine.board.board cimport Board
from gomoku.engine.solver.fours cimport FourSearch
from gomoku.engine.solver.proof_graph cimport ProofGraph
from gomoku.engine.solver.threat_search cimport ThreatSearch

@cython.final
cdef class Extractor:
    cdef ThreatSearch search
    cdef Board board
    cdef FourSearch fours
    cdef ProofGraph graph
    cdef dict by_position, by_moves
    cdef object _walk(self)
    cdef object _attack(self)
    cdef object _defence(self)
    cdef object _after(self, int cell)
    cdef object _run_of_fours(self, int limit)
    cdef object _before(self, int cell, object then)
