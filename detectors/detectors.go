// Package detectors holds one detector for each failure mode that can be seen in code.
// Each is a question about a flow of effects, and knows no language.
package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel"
)

// All returns every detector, for kernel.New.
func All() []kernel.Detector {
	all := []kernel.Detector{
		abandonedWork,
		ackBeforeProcessing,
		ackOnFailure,
		ambiguousOutcome,
		blockedEventLoop,
		checkThenAct,
		commitAfterError,
		connectionLeak,
		dedupNotAtomic,
		droppedDeadline,
		dualWrite,
		duplicateDelivery,
		effectBeforeRecord,
		effectInsideTransaction,
		exitOnRequestError,
		falseSuccess,
		fireAndForget,
		inMemoryDedup,
		invalidateBeforeCommit,
		lockHeldAcrossIO,
		lockOrderDeadlock,
		lockScope,
		lockWithoutExpiry,
		lostUpdate,
		missingIdempotencyKey,
		missingTimeout,
		nestedRetries,
		partialBatchFailure,
		partialCommit,
		poisonMessage,
		poolPerRequest,
		processLocalLock,
		publishBeforeCommit,
		retryExhaustionIgnored,
		retryPermanentError,
		retryWithoutBackoff,
		retryWithoutJitter,
		shiftingPagination,
		staleEventOverwrite,
		stuckInProgress,
		swallowedError,
		tornFileWrite,
		transactionLeftOpen,
		unawaitedEffect,
		unboundedCache,
		unboundedFanout,
		unboundedPoll,
		unboundedQuery,
		unboundedQueue,
		unboundedRead,
		unboundedRetry,
		uncheckedResponse,
		uncheckedWriteResult,
		unsafeLockRelease,
		unsafeRetry,
		unstableIdempotencyKey,
		unsynchronizedState,
		workerDiesOnError,
		writeEscapesTransaction,
	}
	local := []string{"blocked-event-loop", "connection-leak", "dropped-deadline", "missing-timeout", "transaction-left-open", "unbounded-read", "unchecked-response"}
	for i, d := range all {
		all[i] = withSharedDoubts(d, slices.Contains(local, flow.ModeOf(d)))
	}
	return all
}
