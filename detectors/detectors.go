// Package detectors holds one detector for each failure mode that can be seen in code.
// Each is a question about a flow of effects, and knows no language.
package detectors

import "github.com/faultline/faultline/kernel"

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
	for i, d := range all {
		all[i] = withSharedDoubts(d)
	}
	return all
}
