using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Threading;

namespace DshComputer
{
    /// <summary>Hands each request to the lane that it names, so that long input holds up neither reading nor the safety checks.</summary>
    internal sealed class Server : IDisposable
    {
        private const int MaxStuckWorkers = 3;
        private const int SafetyLane = 2;
        private readonly Lane[] lanes = { new Lane(), new Lane(), new Lane() };
        private readonly Channel channel;
        private readonly MethodTable methods;

        /// <summary>The calls not yet answered, with their lanes.</summary>
        private readonly ConcurrentDictionary<Call, int> open = new ConcurrentDictionary<Call, int>();
        private readonly BlockingCollection<bool> activity = new BlockingCollection<bool>();
        private volatile bool exiting;

        public Server(Channel channel, MethodTable methods)
        {
            this.channel = channel;
            this.methods = methods;
            UserStop.Imposed += Halt;
            UserStop.Lifted += AnnounceUserStateChange;
            ClipboardWatch.Changed += AnnounceUserStateChange;
        }

        public void Serve(int idleMs)
        {
            Threads.Start("stdin", ApartmentState.MTA, () =>
            {
                foreach (byte[] line in channel.Lines()) Accept(line);
                exiting = true;
                activity.Add(true);
            });
            bool active = true;
            while (!exiting && (active || !open.IsEmpty)) active = activity.TryTake(out active, idleMs);
        }

        public void Dispose()
        {
            lock (lanes) exiting = true;
            foreach (Call call in open.Keys) call.Cancel(new HelperException(ErrorCode.Stopped, "the helper is ending"));
            foreach (Lane lane in lanes) lane.Dispose();
        }

        /// <summary>The host comes last, since writing to it can block.</summary>
        private void Halt()
        {
            Call[] halted = open.Where(entry => entry.Value != SafetyLane).Select(entry => entry.Key).ToArray();
            foreach (Call call in halted) call.Cancel(UserStop.Failure());
            HeldInput.ReleaseAll();
            channel.Write(Json<Notice>.Write(new Notice { notice = "stop" }));
        }

        private void AnnounceUserStateChange()
        {
            channel.Write(Json<Notice>.Write(new Notice { notice = "userState" }));
        }

        private void Accept(byte[] line)
        {
            RequestHeader header;
            try
            {
                header = ReadHeader(line);
            }
            catch (Exception error)
            {
                channel.Write(Fail(new Call(0, 0), new HelperException(ErrorCode.InvalidArgument, error.Message)));
                return;
            }
            if (header.method == "cancel")
            {
                foreach (Call call in open.Keys.Where(call => call.Id == header.id)) call.Cancel(new HelperException(ErrorCode.Stopped, "the call was cancelled") { StoppedBy = "host" });
                return;
            }
            lock (lanes)
            {
                if (!exiting) Enqueue(header, line);
            }
        }

        private RequestHeader ReadHeader(byte[] line)
        {
            if (line == null) throw new FormatException("the request is longer than " + Channel.MaxLineBytes + " bytes");
            RequestHeader header = Json<RequestHeader>.Read(line) ?? new RequestHeader();
            if (header.lane < 0 || header.lane >= lanes.Length) throw new FormatException("there is no lane " + header.lane);
            return header;
        }

        private void Enqueue(RequestHeader header, byte[] line)
        {
            var call = new Call(header.id, header.timeoutMs);
            Lane lane = lanes[header.lane];
            open[call] = header.lane;
            lane.Add(call, () => Execute(header.method, line, call), answer =>
            {
                if (answer == null && lane.StuckWorkers >= MaxStuckWorkers) exiting = true;
                channel.Write(answer ?? Fail(call, call.Cancellation));
                int ignored;
                open.TryRemove(call, out ignored);
                activity.Add(true);
            });
        }

        private byte[] Execute(string method, byte[] line, Call call)
        {
            try
            {
                call.ThrowIfCancelled();
                return methods.Invoke(method, line, call);
            }
            catch (Exception error)
            {
                return Fail(call, HelperException.From(error));
            }
        }

        private byte[] Fail(Call call, HelperException error)
        {
            bool sent = call.Sent;
            return Json<Failure>.Write(new Failure
            {
                id = call.Id,
                code = error.Code,
                message = error.Message,
                possiblySent = sent,
                progress = sent ? call.Progress : null,
                hresult = error.Result,
                win32Error = error.Win32Error,
                windows = error.Windows.Length == 0 ? null : error.Windows.Select(window => window.Id).ToArray(),
                cover = error.Cover.Id,
                moved = error.Moved,
                stoppedBy = error.StoppedBy,
                exiting = exiting,
            });
        }
    }
}
