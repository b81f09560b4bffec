using System.Diagnostics;
using System.Threading;

namespace DshComputer.Bridge;

/// <summary>
/// What has been read of the apps since one call began. Calls that go down or along from its elements may carry it on for a
/// moment, since each would ask the same things of the same windows again.
/// </summary>
internal sealed class Reading
{
    private const int FreshMilliseconds = 100;

    private static long lastId;

    private readonly Stopwatch age = Stopwatch.StartNew();

    public long Id { get; } = Interlocked.Increment(ref lastId);

    public Dictionary<(object Owner, string Fact), object?> Facts { get; } = [];

    public bool IsFresh => age.ElapsedMilliseconds < FreshMilliseconds;
}
