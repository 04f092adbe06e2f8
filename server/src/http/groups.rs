//! The tile puzzle's groups.

use aide::axum::routing::{delete, get, patch, post};
use axum::{
    Json,
    http::{StatusCode, Uri},
};
use paizhuo_protocol::{Code, Group, GroupChange, GroupMember, Name, NewGroup, OwnGroups, Player, PlayerId};
use serde_json::json;

use super::{
    error::{ApiError, ApiResult},
    extract::{Address, Body, Caller, ListTurn, OptionalCaller, Segment, Shared, parameter},
    puzzles::open_day,
    rooms::admit,
    routes::Routes,
};
use crate::{
    ids::{parse_short_id, random_short_id},
    limits::{MAX_GROUP_MEMBERS, MAX_GROUPS_PER_PLAYER},
    store::StoredGroup,
    totals::Period,
};

pub fn routes() -> Routes {
    Routes::about("groups")
        .route("/v1/groups", post(create), |route| {
            route
                .named("createGroup", "Make a group")
                .gives::<Group>(201, "The new group. The caller is its owner and its one member.")
                .refuses(&[403, 409])
        })
        .route("/v1/groups/{group}", get(read), |route| {
            route
                .named("getGroup", "Read a group")
                .gives::<Group>(200, "The group. Only a member is told who is in it.")
                .refuses(&[404])
        })
        .route("/v1/groups/{group}", patch(change), |route| {
            route
                .named("changeGroup", "Rename, close or open a group, as its owner")
                .gives::<Group>(200, "The changed group.")
                .refuses(&[403, 404])
        })
        .route("/v1/groups/{group}/members", post(join), |route| {
            route
                .named("joinGroup", "Join a group")
                .gives::<Group>(200, "The group, with the caller in it. Joining again changes nothing.")
                .refuses(&[404, 409])
        })
        .route("/v1/groups/{group}/members", delete(leave), |route| {
            let meaning = "Whom the owner removes, which also closes the group; the caller if left out.";
            route
                .named("leaveGroup", "Leave a group, or remove a member")
                .query("player", meaning, json!({"type": "string"}))
                .gives_nothing(204, "They aren't in the group. A group goes with its last member.")
                .refuses(&[403, 404])
        })
        .route("/v1/players/me/groups", get(own_groups), |route| {
            route.named("getOwnGroups", "List the caller's groups").gives::<OwnGroups>(200, "The groups.")
        })
}

async fn find(app: &Shared, typed: &str) -> ApiResult<StoredGroup> {
    let unknown = || ApiError::new(Code::NotFound, "there is no such group; its id has 10 letters and digits");
    app.store.group(&parse_short_id(typed).ok_or_else(unknown)?).await?.ok_or_else(unknown)
}

/// The group that `typed` names, if `caller` is one.
pub async fn group_of(app: &Shared, typed: &str, caller: &PlayerId) -> ApiResult<StoredGroup> {
    let group = find(app, typed).await?;
    let outside = || ApiError::new(Code::NotMember, "only a group's members see its boards; join it first");
    group.has(caller).then_some(group).ok_or_else(outside)
}

fn check_owner(group: &StoredGroup, caller: &Caller) -> ApiResult<()> {
    let is_owner = group.members.first().is_some_and(|owner| owner.id == caller.player.id);
    is_owner.then_some(()).ok_or_else(|| ApiError::new(Code::NotOwner, "only the group's owner may do that"))
}

fn too_many_groups() -> ApiError {
    ApiError::new(
        Code::TooManyGroups,
        format!("a player is in at most {MAX_GROUPS_PER_PLAYER} groups; leave one first"),
    )
}

async fn view(app: &Shared, group: StoredGroup, viewer: Option<&Caller>) -> ApiResult<Group> {
    let mut members = None;
    if viewer.is_some_and(|viewer| group.has(&viewer.player.id)) {
        let (today, _) = open_day(app, None)?;
        let totals = app.store.totals_of(&group.member_ids(), &Period::day(today).puzzles()).await?;
        let member = |Player { id, name }: Player| {
            let wins = totals.get(&id.0).map_or(0, |(total, _)| total.wins.0);
            GroupMember { player: id, name, wins }
        };
        members = Some(group.members.iter().cloned().map(member).collect());
    }
    Ok(Group { id: group.id, name: group.name, closed: group.closed, size: group.members.len() as u32, members })
}

async fn create(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    Body(wanted): Body<NewGroup>,
) -> ApiResult<(StatusCode, Json<Group>)> {
    let name = Name::new(&wanted.name)?;
    admit(&app, address, wanted.passphrase.as_deref())?;
    let id = random_short_id();
    app.store.create_group(&id, &name, &caller.player.id).await?;
    let group = app.store.group(&id).await?.ok_or_else(too_many_groups)?;
    Ok((StatusCode::CREATED, Json(view(&app, group, Some(&caller)).await?)))
}

async fn read(
    app: Shared,
    OptionalCaller(caller): OptionalCaller,
    Segment(id): Segment,
    _turn: ListTurn,
) -> ApiResult<Json<Group>> {
    Ok(Json(view(&app, find(&app, &id).await?, caller.as_ref()).await?))
}

async fn change(
    app: Shared,
    Address(address): Address,
    caller: Caller,
    Segment(id): Segment,
    Body(wanted): Body<GroupChange>,
) -> ApiResult<Json<Group>> {
    let name = wanted.name.as_deref().map(Name::new).transpose()?;
    app.limits.group_changes.spend(address)?;
    let group = find(&app, &id).await?;
    check_owner(&group, &caller)?;
    app.store.change_group(&group.id, name, wanted.closed).await?;
    Ok(Json(view(&app, find(&app, &id).await?, Some(&caller)).await?))
}

async fn join(app: Shared, Address(address): Address, caller: Caller, Segment(id): Segment) -> ApiResult<Json<Group>> {
    app.limits.group_changes.spend(address)?;
    app.store.join_group(&find(&app, &id).await?.id, &caller.player.id).await?;
    // The write has checked the limits, so all that is left is to name the one that stopped it.
    match find(&app, &id).await? {
        group if group.has(&caller.player.id) => Ok(Json(view(&app, group, Some(&caller)).await?)),
        group if group.closed => Err(ApiError::new(Code::GroupClosed, "the group is closed; ask its owner to open it")),
        group if group.members.len() >= MAX_GROUP_MEMBERS => {
            Err(ApiError::new(Code::GroupFull, format!("a group has at most {MAX_GROUP_MEMBERS} members")))
        }
        _ => Err(too_many_groups()),
    }
}

/// A full database doesn't stop this, and only a member's leaving writes, so no rate of its own is needed.
async fn leave(app: Shared, caller: Caller, Segment(id): Segment, _turn: ListTurn, uri: Uri) -> ApiResult<StatusCode> {
    let group = find(&app, &id).await?;
    match parameter(&uri, "player").map(PlayerId).filter(|player| *player != caller.player.id) {
        Some(other) => {
            check_owner(&group, &caller)?;
            if !group.has(&other) {
                return Err(ApiError::new(Code::BadMessage, "player is the id of a member of the group"));
            }
            app.store.remove_from_group(&group.id, &other).await?;
        }
        None if group.has(&caller.player.id) => app.store.leave_group(&group.id, &caller.player.id).await?,
        None => {}
    }
    Ok(StatusCode::NO_CONTENT)
}

async fn own_groups(app: Shared, caller: Caller, _turn: ListTurn) -> ApiResult<Json<OwnGroups>> {
    let mut groups = Vec::new();
    for id in app.store.groups_of(&caller.player.id).await? {
        if let Some(group) = app.store.group(&id).await? {
            groups.push(view(&app, group, Some(&caller)).await?);
        }
    }
    Ok(Json(OwnGroups { groups }))
}
